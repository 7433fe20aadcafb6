#include "key_caps.h"

#include <utf8proc.h>

enum { SHARP_S = 0xDF, DOTTED_CAPITAL_I = 0x130, DOTLESS_I = 0x131 };

/* ß stays as it is, and so do ς and µ, whose capitals belong to other keys. */
static int printed_letter(int letter, bool turkic)
{
    if (letter == DOTLESS_I || (letter == 'i' && turkic)) {
        return letter == DOTLESS_I ? 'I' : DOTTED_CAPITAL_I;
    }
    int capital = utf8proc_toupper(letter);
    return letter != SHARP_S && utf8proc_tolower(capital) == letter ? capital : letter;
}

KeyCap key_cap_for(SDL_Keycode key, bool turkic)
{
    KeyCap cap = {0};
    if (utf8proc_codepoint_valid(key) && utf8proc_category(key) == UTF8PROC_CATEGORY_LL) {
        utf8proc_encode_char(printed_letter(key, turkic), (utf8proc_uint8_t *)cap.text);
    } else {
        SDL_utf8strlcpy(cap.text, SDL_GetKeyName(key), sizeof cap.text);
    }
    return cap;
}

KeyCap key_cap_at(SDL_Scancode place)
{
    return key_cap_for(SDL_GetKeyFromScancode(place),
                       SDL_GetScancodeFromKey(DOTLESS_I) != SDL_SCANCODE_UNKNOWN);
}

const char *key_place_name(SDL_Scancode place)
{
    /* SDL2 has no name for the key beside a short left Shift, and sdl2-compat's is no word. */
    return place == SDL_SCANCODE_NONUSBACKSLASH ? "\\" : SDL_GetScancodeName(place);
}
