#include "credit.h"

#include "thorp/base/text.h"
#include "thorp/lore/players.h"

#include <string.h>

/* The first that fits is taken. Tellings are in the past tense, so few verbs change. */
static const struct rewording {
    const char *from, *to;
} rewordings[] = {
    {"You could", "You could"}, /* anybody could */
    {"you do", "{doer} does"},  {"you were", "{doer} was"}, {"You", "{Doer}"},    {"you", "{doer}"},
    {"Your", "{Doers}"},        {"your", "{doers}"},        {"yours", "{doers}"},
};

void credit_set_blanks(struct blanks *blanks, const struct world *world,
                       const struct record *record)
{
    if (record->player == world->viewer)
        return;
    blanks_set(blanks, "doer", name_of_player(world, record->player).text);
    blanks_set(blanks, "doers", whose(world, record->player).text);
}

/* Even if its telling has no "you". */
static bool must_name_doer(const struct record *record)
{
    return record->kind == RECORD_WONDER || record->kind == RECORD_LINE_FOUNDED;
}

static const struct rewording *rewording_at(const char *word)
{
    for (const struct rewording *row = rewordings; row < rewordings + COUNT_OF(rewordings); row++) {
        const size_t size = strlen(row->from);
        if (strncmp(word, row->from, size) == 0 && !text_is_ascii_letter(word[size]))
            return row;
    }
    return NULL;
}

struct words credit_template(const struct world *world, const struct record *record,
                             const char *template)
{
    if (record->player == world->viewer)
        return words_of(template);
    struct words credited = {""};
    size_t copied = 0;
    bool is_quoted = false;
    for (size_t at = 0; template[at]; at++) {
        const bool starts_word = at == 0 || !text_is_ascii_letter(template[at - 1]);
        const struct rewording *row =
            starts_word && !is_quoted ? rewording_at(template + at) : NULL;
        is_quoted ^= template[at] == '"';
        if (row) {
            words_append(&credited, "%.*s%s", (int)(at - copied), template + copied, row->to);
            copied = at + strlen(row->from);
        }
    }
    words_add(&credited, template + copied);
    if (must_name_doer(record) && copied == 0)
        words_append(&credited, " It was {doers} doing.");
    return credited;
}
