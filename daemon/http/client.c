#include "daemon/http/client.h"

#include "daemon/http/address.h"
#include "daemon/http/guard.h"

#include <ctype.h>
#include <curl/curl.h>
#include <stdlib.h>
#include <string.h>

enum { CONNECT_SECONDS = 10, REPLY_SECONDS = 60, URL_SIZE = 2048 };

struct wb_client {
    CURL *curl;
    struct curl_slist *headers;
    const char *server;
    char base[URL_SIZE / 2];
    char token[WB_TOKEN_SIZE];
    char fault[CURL_ERROR_SIZE];
};

static void configure(wb_client *client) {
    const char *server = client->server;
    size_t prefix = strlen(WB_UNIX_PREFIX), length = strlen(server);
    if (strncmp(server, WB_UNIX_PREFIX, prefix) == 0) {
        curl_easy_setopt(client->curl, CURLOPT_UNIX_SOCKET_PATH, server + prefix);
        snprintf(client->base, sizeof client->base, "http://localhost");
    } else {
        snprintf(client->base, sizeof client->base, "%s%.*s", strstr(server, "://") ? "" : "http://",
                 (int)(length - (length && server[length - 1] == '/')), server);
    }
    if (client->token[0]) {
        curl_easy_setopt(client->curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
        curl_easy_setopt(client->curl, CURLOPT_XOAUTH2_BEARER, client->token);
    }
    curl_easy_setopt(client->curl, CURLOPT_PROXY, ""); // the token must not pass through http_proxy
    curl_easy_setopt(client->curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(client->curl, CURLOPT_HTTPHEADER, client->headers);
    curl_easy_setopt(client->curl, CURLOPT_ERRORBUFFER, client->fault);
    curl_easy_setopt(client->curl, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(client->curl, CURLOPT_TIMEOUT, (long)REPLY_SECONDS);
}

wb_status wb_client_create(const char *server, const char *token_file, wb_client **out, wb_error *error) {
    *out = NULL;
    wb_client *client = malloc(sizeof *client);
    if (!client)
        return wb_fail_memory(error);
    *client = (wb_client){.curl = curl_easy_init(),
                          .headers = curl_slist_append(NULL, "Content-Type: application/json"),
                          .server = server};
    wb_status status = client->curl && client->headers ? WB_OK : wb_fail_memory(error);
    if (status == WB_OK && token_file)
        status = wb_token_read(token_file, client->token, error);
    if (status != WB_OK) {
        wb_client_destroy(client);
        return status;
    }
    configure(client);
    *out = client;
    return WB_OK;
}

void wb_client_destroy(wb_client *client) {
    if (!client)
        return;
    curl_easy_cleanup(client->curl);
    curl_slist_free_all(client->headers);
    free(client);
}

static wb_status read_reply(wb_client *client, const char *text, size_t size, json_t **reply,
                            wb_error *error) {
    long code = 0;
    curl_easy_getinfo(client->curl, CURLINFO_RESPONSE_CODE, &code);
    json_t *object = json_loadb(text, size, 0, NULL);
    if (json_is_object(object) && code / 100 == 2) {
        *reply = object;
        return WB_OK;
    }
    const char *message = json_string_value(json_object_get(object, "error"));
    wb_status status;
    if (!message)
        status = wb_fail(error, WB_ERR_IO,
                         "%s answered with status %ld, but not as worldbake does; check --server",
                         client->server, code);
    else if (code == 401)
        status = wb_fail(error, WB_ERR_INPUT, "the daemon %s; give its token with --token-file",
                         client->token[0] ? "refused this token" : "needs a token");
    else
        status = wb_fail(error, code / 100 == 4 ? WB_ERR_INPUT : WB_ERR_IO, "%s", message);
    json_decref(object);
    return status;
}

static wb_status perform(wb_client *client, const char *path, json_t **reply, wb_error *error) {
    *reply = NULL;
    char url[URL_SIZE], *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return wb_fail_memory(error);
    snprintf(url, sizeof url, "%s%s", client->base, path);
    curl_easy_setopt(client->curl, CURLOPT_URL, url);
    curl_easy_setopt(client->curl, CURLOPT_WRITEDATA, out);
    CURLcode result = curl_easy_perform(client->curl);
    fclose(out);

    wb_status status;
    if (result == CURLE_OK)
        status = read_reply(client, text, size, reply, error);
    else if (result == CURLE_URL_MALFORMAT || result == CURLE_UNSUPPORTED_PROTOCOL)
        status =
            wb_fail(error, WB_ERR_INPUT,
                    "--server takes HOST:PORT, an http or https URL, or unix:PATH, not '%s'", client->server);
    else
        status = wb_fail(error, WB_ERR_IO,
                         "cannot reach the daemon at %s (%s); start `worldbake serve`, or give --server",
                         client->server, client->fault[0] ? client->fault : curl_easy_strerror(result));
    free(text);
    return status;
}

wb_status wb_client_get(wb_client *client, const char *path, json_t **reply, wb_error *error) {
    curl_easy_setopt(client->curl, CURLOPT_HTTPGET, 1L);
    return perform(client, path, reply, error);
}

wb_status wb_client_post(wb_client *client, const char *path, const json_t *body, json_t **reply,
                         wb_error *error) {
    *reply = NULL;
    char *text = body ? json_dumps(body, JSON_COMPACT) : NULL;
    if (body && !text)
        return wb_fail_memory(error);
    curl_easy_setopt(client->curl, CURLOPT_POSTFIELDS, text ? text : "");
    wb_status status = perform(client, path, reply, error);
    free(text);
    return status;
}

void wb_path_escape(const char *text, char *escaped, size_t size) {
    size_t used = 0;
    for (const unsigned char *c = (const unsigned char *)text; *c && used + sizeof "%FF" <= size; c++)
        used += (size_t)snprintf(escaped + used, size - used, isalnum(*c) ? "%c" : "%%%02X", *c);
    escaped[used] = '\0';
}
