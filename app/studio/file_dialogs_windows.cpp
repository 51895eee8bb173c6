#include "studio/file_dialogs.h"

#include <windows.h>

#include <shobjidl.h>
#include <wrl/client.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;
using Microsoft::WRL::ComPtr;

Paths show_file_dialog(const BrowserRequest& request, const fs::path& folder) {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    ComPtr<IFileOpenDialog> dialog;
    // What is saved is always a folder, so the user picks one, or the one to make it in.
    if (FAILED(CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(&dialog)))) {
        return {};
    }
    FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
    options |= request.new_name ? FOS_PICKFOLDERS : FOS_FILEMUSTEXIST;
    if (request.takes_any_folder) {
        options |= FOS_ALLOWMULTISELECT;
    }
    dialog->SetOptions(options);
    dialog->SetTitle(fs::path(request.new_name
                                  ? request.title + ": choose an empty folder, or where to make one"
                                  : request.title)
                         .c_str());
    dialog->SetOkButtonLabel(fs::path(request.verb).c_str());
    if (ComPtr<IShellItem> start;
        SUCCEEDED(SHCreateItemFromParsingName(folder.c_str(), nullptr, IID_PPV_ARGS(&start)))) {
        dialog->SetFolder(start.Get());
    }
    ComPtr<IShellItemArray> chosen;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResults(&chosen))) {
        return {};
    }
    Paths paths;
    ComPtr<IShellItem> item;
    PWSTR name = nullptr;
    while (SUCCEEDED(chosen->GetItemAt(paths.size(), item.ReleaseAndGetAddressOf())) &&
           SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        paths.push_back(request.new_name ? folder_to_write(request, name) : name);
        CoTaskMemFree(name);
    }
    return paths;
}

} // namespace

ChoosePath system_file_dialog() {
    return show_file_dialog;
}

} // namespace ghostline
