// Addresses to listen on, HOST:PORT or unix:PATH, and their sockets.
#pragma once
#include "core/status.h"

#include <stdbool.h>
#include <sys/socket.h>

#define WB_DEFAULT_ADDRESS "127.0.0.1:8470"
#define WB_UNIX_PREFIX "unix:"

enum { WB_ADDRESS_TEXT_SIZE = 128, WB_MAX_LISTENERS = 16 };

typedef struct {
    struct sockaddr_storage storage;
    socklen_t size;
} wb_address;

// HOST is `localhost`, an IPv4 address, or an IPv6 address in brackets. Port 0 picks a free port.
wb_status wb_address_parse(const char *text, wb_address *address, wb_error *error);

// http://HOST:PORT or unix:PATH.
void wb_address_format(const wb_address *address, char text[WB_ADDRESS_TEXT_SIZE]);

// Whether only this machine can reach it: loopback, or a Unix socket.
bool wb_address_is_local(const wb_address *address);

typedef struct {
    int socket;         // non-blocking
    wb_address address; // with the port that was picked
    bool inherited;
} wb_listener;

// Replaces a Unix socket that a dead process left behind, but no other file.
wb_status wb_listener_open(const wb_address *address, wb_listener *listener, wb_error *error);

// Takes over a socket from the service manager.
wb_status wb_listener_inherit(int socket, wb_listener *listener, wb_error *error);

void wb_listener_close(const wb_listener *listener);
