#include "net/address.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
#define SPACES " \t\r\n"

bool address_read(const char *text, Address *address)
{
    text += strspn(text, SPACES);
    size_t length = strspn(text, CAPITALS SMALL_LETTERS DIGITS ".-_");
    if (length == 0 || length >= HOST_NAME_SIZE) {
        return false;
    }
    *address = (Address){.port = DEFAULT_PORT};
    memcpy(address->host, text, length);
    text += length;
    if (*text == ':') {
        char port[sizeof "065535"];
        length = strspn(++text, DIGITS);
        snprintf(port, sizeof port, "%.*s", (int)length, text);
        if (length >= sizeof port || !word_to_int(port, 1, LAST_PORT, &address->port)) {
            return false;
        }
        text += length;
    }
    return text[strspn(text, SPACES)] == '\0';
}

bool room_code_read(const char *text, char code[ROOM_CODE_SIZE])
{
    char read[ROOM_CODE_SIZE] = "";
    int length = 0;
    for (; *text != '\0'; text++) {
        if (strchr(SPACES "-", *text) != NULL) {
            continue;
        }
        if (length == ROOM_CODE_LENGTH || strchr(CAPITALS SMALL_LETTERS DIGITS, *text) == NULL) {
            return false;
        }
        /* Not toupper, which has another capital for i in Turkish. */
        read[length++] = (char)(*text >= 'a' ? *text - 'a' + 'A' : *text);
    }
    memcpy(code, read, sizeof read);
    return length == ROOM_CODE_LENGTH;
}
