/* Keyboards other than the US one. */
#include "input/layouts.h"

#include "thorp/base/text.h"
#include "thorp/ui/keys.h"

/* Each character stands above the one that a US keyboard has on that key. AZERTY's 6 types `-` and
 * its 8 types `_`, which already mean something, so they are left out. */
static const struct {
    const uint32_t *typed;
    const char *us;
} layouts[] = {
    /* clang-format off */
    /* Russian, and the letters that Ukrainian and Belarusian change */
    {.typed = U"йцукенгшщзхъфывапролдячсмитьіїў",
     .us    =  "qwertyuiop[]asdfghjklzxcvbnms]o"},
    /* Greek */
    {.typed = U"ςερτυθιοπασδφγηξκλζχψωβνμ",
     .us    =  "wertyuiopasdfghjklzxcvbnm"},
    /* AZERTY */
    {.typed = U"&é\"'(èçà",
     .us    =  "12345790"},
    /* clang-format on */
};

uint32_t key_us_character(uint32_t character)
{
    const uint32_t lower = text_lower(character);
    for (int32_t layout = 0; layout < COUNT_OF(layouts); layout++) {
        for (int32_t i = 0; layouts[layout].typed[i]; i++) {
            const uint32_t us = (uint32_t)layouts[layout].us[i];
            if (layouts[layout].typed[i] == lower)
                return lower == character ? us : text_upper(us);
        }
    }
    return character;
}

struct key layouts_read_greek_q(bool *writes_greek, struct key key)
{
    if (key.code != INPUT_CHARACTER)
        return key;
    const uint32_t lower = text_lower(key.character);
    if (lower != text_upper(key.character))
        *writes_greek = lower >= U'α' && lower <= U'ω';
    else if (*writes_greek && key.character == ';')
        key.character = 'q';
    return key;
}
