// The thread that accepts connections, and sees off those that are refused.
#pragma once
#include "daemon/http/address.h"

#include <stdint.h>

typedef struct wb_door wb_door;

// Takes over the socket and returns true, or returns false to have the client sent 503.
typedef bool wb_admitter(void *context, int socket, const wb_address *peer);

// Borrows the listeners.
wb_status wb_door_open(const wb_listener *listeners, int32_t count, wb_admitter *admit, void *context,
                       wb_door **out, wb_error *error);

// Ends the thread: no connection is admitted after this returns. The other calls stay safe.
void wb_door_shut(wb_door *door);
void wb_door_destroy(wb_door *door); // after wb_door_shut; NULL is harmless

// Takes over a socket whose client may still be sending, and closes it a little later. Closing it at
// once would reset the connection, and the client would never read why it was refused.
void wb_door_see_off(wb_door *door, int socket);
