#include "notes.h"

#include "language/template.h"

struct words notes_compose(struct dice *dice, struct blanks *blanks, const char *const *first,
                           const char *const *second)
{
    /* The two ranges share no number, as the same one twice would look like a slip. */
    enum { FIRST_LEAST = 3, FIRST_MOST = 7, SECOND_MOST = 12 };
    const int32_t given = blanks->count;
    blanks_set_count(blanks, dice_between(dice, FIRST_LEAST, FIRST_MOST));
    struct words notes = template_tell(first, blanks, dice_bits(dice));
    blanks->count = given;
    blanks_set_count(blanks, dice_between(dice, FIRST_MOST + 1, SECOND_MOST));
    words_append(&notes, " %s", template_tell(second, blanks, dice_bits(dice)).text);
    return notes;
}

struct words notes_on_character(struct dice *dice, enum sex sex, const char *const *first,
                                const char *const *second)
{
    struct blanks blanks = {0};
    blanks_set_sex(&blanks, sex);
    return notes_compose(dice, &blanks, first, second);
}
