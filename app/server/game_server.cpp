#include "server/game_server.h"

#include "base/error.h"

#include <fmt/core.h>
#include <httplib.h>

#include <mutex>
#include <thread>

namespace ghostline {

class GameServer::Listener {
public:
    Listener() {
        // A connection that is kept open would hold up the editor's closing.
        server_.set_keep_alive_max_count(1);
        server_.set_keep_alive_timeout(1);
        server_.Get(".*", [this](const httplib::Request& request, httplib::Response& response) {
            answer(request, response);
        });
        // The same port each time lets the browser keep its records. No other editor may share it.
        constexpr int usual_port = 47'600;
        server_.set_socket_options([](socket_t) {});
        const int port = server_.bind_to_port(loopback, usual_port)
                             ? usual_port
                             : server_.bind_to_any_port(loopback);
        if (port < 0) {
            throw Error("cannot listen on this machine's own address");
        }
        host_ = fmt::format("{}:{}", loopback, port);
        thread_ = std::thread([this] { server_.listen_after_bind(); });
        // It ignores a request to stop that comes before this.
        while (!server_.is_running()) {
            std::this_thread::yield();
        }
    }
    ~Listener() {
        server_.stop();
        thread_.join();
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    std::string serve(std::vector<ExportedFile> files) {
        const std::scoped_lock lock(mutex_);
        files_ = std::move(files);
        return fmt::format("http://{}/", host_);
    }

private:
    static constexpr const char* loopback = "127.0.0.1";

    void answer(const httplib::Request& request, httplib::Response& response) {
        const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
        const std::scoped_lock lock(mutex_);
        const auto file = std::ranges::find(files_, name, &ExportedFile::name);
        // A page from elsewhere could give its own name this address, and so read the game.
        if (file == files_.end() || request.get_header_value("Host") != host_) {
            response.status = 404;
            return;
        }
        response.set_header("Cache-Control", "no-store");
        response.set_content(file->bytes, name.ends_with(".html")  ? "text/html"
                                          : name.ends_with(".js")  ? "text/javascript"
                                          : name.ends_with(".css") ? "text/css"
                                                                   : "application/octet-stream");
    }

    httplib::Server server_;
    std::string host_;
    std::mutex mutex_;
    std::vector<ExportedFile> files_;
    std::thread thread_;
};

GameServer::GameServer() = default;
GameServer::~GameServer() = default;

std::string GameServer::serve(std::vector<ExportedFile> files) {
    if (!listener_) {
        listener_ = std::make_unique<Listener>();
    }
    return listener_->serve(std::move(files));
}

} // namespace ghostline
