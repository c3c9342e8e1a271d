#include "daemon/http/address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

static const struct sockaddr *generic(const wb_address *address) {
    return (const struct sockaddr *)&address->storage;
}

static const char *unix_path(const wb_address *address) {
    return address->storage.ss_family == AF_UNIX ? ((const struct sockaddr_un *)&address->storage)->sun_path
                                                 : NULL;
}

static wb_status parse_unix(const char *path, wb_address *address, wb_error *error) {
    struct sockaddr_un *un = (struct sockaddr_un *)&address->storage;
    size_t length = strlen(path);
    if (length == 0 || length >= sizeof un->sun_path)
        return wb_fail(error, WB_ERR_INPUT,
                       "the path of a Unix socket needs 1 to %zu bytes, and '%s' has %zu",
                       sizeof un->sun_path - 1, path, length);
    un->sun_family = AF_UNIX;
    memcpy(un->sun_path, path, length);
    address->size = sizeof *un;
    return WB_OK;
}

static bool parse_port(const char *text, uint16_t *port) {
    size_t digits = strspn(text, "0123456789");
    long number = digits > 0 && digits <= 5 && !text[digits] ? strtol(text, NULL, 10) : -1;
    *port = htons((uint16_t)number);
    return number >= 0 && number <= UINT16_MAX;
}

static bool parse_host(char *host, uint16_t port, wb_address *address) {
    size_t length = strlen(host);
    if (length > 2 && host[0] == '[' && host[length - 1] == ']') {
        struct sockaddr_in6 *in6 = (struct sockaddr_in6 *)&address->storage;
        *in6 = (struct sockaddr_in6){.sin6_family = AF_INET6, .sin6_port = port};
        address->size = sizeof *in6;
        host[length - 1] = '\0';
        return inet_pton(AF_INET6, host + 1, &in6->sin6_addr) == 1;
    }
    struct sockaddr_in *in = (struct sockaddr_in *)&address->storage;
    *in = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = port};
    address->size = sizeof *in;
    return inet_pton(AF_INET, strcasecmp(host, "localhost") == 0 ? "127.0.0.1" : host, &in->sin_addr) == 1;
}

wb_status wb_address_parse(const char *text, wb_address *address, wb_error *error) {
    memset(address, 0, sizeof *address);
    if (strncmp(text, WB_UNIX_PREFIX, strlen(WB_UNIX_PREFIX)) == 0)
        return parse_unix(text + strlen(WB_UNIX_PREFIX), address, error);

    const char *colon = strrchr(text, ':');
    char host[INET6_ADDRSTRLEN + 2];
    uint16_t port;
    if (colon && (size_t)(colon - text) < sizeof host && parse_port(colon + 1, &port)) {
        snprintf(host, sizeof host, "%.*s", (int)(colon - text), text);
        if (parse_host(host, port, address))
            return WB_OK;
    }
    return wb_fail(error, WB_ERR_INPUT,
                   "'%s' is not an address to listen on; give an IP address and a port, such as %s or "
                   "[::1]:8470, or unix:PATH",
                   text, WB_DEFAULT_ADDRESS);
}

void wb_address_format(const wb_address *address, char text[WB_ADDRESS_TEXT_SIZE]) {
    const char *path = unix_path(address);
    if (path) {
        snprintf(text, WB_ADDRESS_TEXT_SIZE, WB_UNIX_PREFIX "%.108s", path);
        return;
    }
    char host[64] = "", port[8] = "";
    getnameinfo(generic(address), address->size, host, sizeof host, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    snprintf(text, WB_ADDRESS_TEXT_SIZE, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

bool wb_address_is_local(const wb_address *address) {
    switch (address->storage.ss_family) {
    case AF_INET:
        return ntohl(((const struct sockaddr_in *)&address->storage)->sin_addr.s_addr) >> 24 ==
               IN_LOOPBACKNET;
    case AF_INET6:
        return IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)&address->storage)->sin6_addr);
    default:
        return address->storage.ss_family == AF_UNIX;
    }
}

static void remove_stale_socket(const wb_address *address) {
    struct stat file;
    if (lstat(unix_path(address), &file) != 0 || !S_ISSOCK(file.st_mode))
        return;
    int probe = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (probe < 0)
        return;
    if (connect(probe, generic(address), address->size) != 0 && errno == ECONNREFUSED)
        unlink(unix_path(address));
    close(probe);
}

static bool learn_address(wb_listener *listener) {
    wb_address *address = &listener->address;
    memset(address, 0, sizeof *address);
    address->size = sizeof address->storage;
    return getsockname(listener->socket, (struct sockaddr *)&address->storage, &address->size) == 0;
}

static bool bind_and_listen(int socket, const wb_address *address) {
    int on = 1;
    if (unix_path(address))
        remove_stale_socket(address);
    else
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    if (address->storage.ss_family == AF_INET6) // so that [::] and 0.0.0.0 can share a port
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &on, sizeof on);
    if (bind(socket, generic(address), address->size) != 0)
        return false;
    // Connecting takes write permission. The group gets it, as from worldbake.socket.
    if (unix_path(address) && chmod(unix_path(address), 0660) != 0)
        return false;
    return listen(socket, SOMAXCONN) == 0;
}

wb_status wb_listener_open(const wb_address *address, wb_listener *listener, wb_error *error) {
    *listener = (wb_listener){
        .socket = socket(address->storage.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
    if (listener->socket >= 0 && bind_and_listen(listener->socket, address) && learn_address(listener))
        return WB_OK;

    int cause = errno;
    if (listener->socket >= 0)
        close(listener->socket);
    char text[WB_ADDRESS_TEXT_SIZE];
    wb_address_format(address, text);
    return wb_fail(error, WB_ERR_IO, "cannot listen on %s: %s; choose another address with --listen", text,
                   strerror(cause));
}

wb_status wb_listener_inherit(int socket, wb_listener *listener, wb_error *error) {
    *listener = (wb_listener){.socket = socket, .inherited = true};
    if (sd_is_socket(socket, AF_UNSPEC, SOCK_STREAM, 1) <= 0 || !learn_address(listener) ||
        fcntl(socket, F_SETFL, fcntl(socket, F_GETFL) | O_NONBLOCK) != 0)
        return wb_fail(error, WB_ERR_INPUT,
                       "the service manager passed descriptor %d, which is not a listening stream socket; "
                       "the socket unit needs ListenStream= and Accept=no",
                       socket);
    return WB_OK;
}

void wb_listener_close(const wb_listener *listener) {
    if (!listener->inherited && unix_path(&listener->address))
        unlink(unix_path(&listener->address));
    close(listener->socket);
}
