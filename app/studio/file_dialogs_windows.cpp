#include "studio/file_dialogs.h"

#include <windows.h>

#include <shobjidl.h>
#include <wrl/client.h>

namespace ghostline {
namespace {

namespace fs = std::filesystem;
using Microsoft::WRL::ComPtr;

std::optional<fs::path> show_file_dialog(const BrowserRequest& request, const fs::path& folder) {
    CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
    ComPtr<IFileDialog> dialog;
    // What is saved is always a folder, so the user picks one, or the one to make it in.
    if (FAILED(CoCreateInstance(CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                IID_PPV_ARGS(&dialog)))) {
        return std::nullopt;
    }
    dialog->SetOptions(FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                       (request.new_name ? FOS_PICKFOLDERS : FOS_FILEMUSTEXIST));
    dialog->SetTitle(fs::path(request.new_name
                                  ? request.title + ": choose an empty folder, or where to make one"
                                  : request.title)
                         .c_str());
    dialog->SetOkButtonLabel(fs::path(request.verb).c_str());
    if (ComPtr<IShellItem> start;
        SUCCEEDED(SHCreateItemFromParsingName(folder.c_str(), nullptr, IID_PPV_ARGS(&start)))) {
        dialog->SetFolder(start.Get());
    }
    ComPtr<IShellItem> chosen;
    PWSTR name = nullptr;
    if (FAILED(dialog->Show(GetActiveWindow())) || FAILED(dialog->GetResult(&chosen)) ||
        FAILED(chosen->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return std::nullopt;
    }
    const fs::path path = name;
    CoTaskMemFree(name);
    return request.new_name ? folder_to_write(request, path) : path;
}

} // namespace

ChoosePath system_file_dialog() {
    return show_file_dialog;
}

} // namespace ghostline
