#include "hearing.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdio.h>
#include <string.h>

const char *const privilege_names[PRIVILEGE_COUNT] = {
    [PRIVILEGE_GUEST] = "guest",
    [PRIVILEGE_VISITOR] = "visitor",
    [PRIVILEGE_TRUSTED] = "trusted",
    [PRIVILEGE_OWNER] = "owner",
};

/* `count` if the seat is empty. */
static int32_t index_of(const struct company *company, int64_t seat)
{
    int32_t index = 0;
    while (index < company->count && company->others[index].seat != seat)
        index++;
    return index;
}

const struct presence *company_find(const struct company *company, int32_t seat)
{
    const int32_t index = index_of(company, seat);
    return index < company->count ? &company->others[index] : NULL;
}

static void hear_of_self(struct company *company, const struct wire_message *message)
{
    company->self.seat = (int32_t)message->numbers[0];
    company->self.privilege = (enum privilege)message->numbers[1];
    snprintf(company->self.name, sizeof company->self.name, "%s", message->text);
    text_make_printable(company->self.name);
}

static void hear_of_presence(struct company *company, const struct wire_message *message)
{
    const int64_t *numbers = message->numbers;
    const int32_t index = index_of(company, numbers[0]);
    if (index == company->count)
        company->others =
            memory_resize(company->others, (size_t)++company->count, sizeof *company->others);
    company->others[index] = (struct presence){.seat = (int32_t)numbers[0],
                                               .privilege = (enum privilege)numbers[1],
                                               .kind = (enum presence_kind)numbers[2],
                                               .at = {(int32_t)numbers[3], (int32_t)numbers[4]}};
    memcpy(company->others[index].name, message->name, VISITOR_NAME_SIZE);
}

static void hear_of_leaving(struct company *company, const struct wire_message *message)
{
    const int32_t index = index_of(company, message->numbers[0]);
    if (index == company->count)
        return;
    company->count--;
    memmove(&company->others[index], &company->others[index + 1],
            (size_t)(company->count - index) * sizeof *company->others);
}

static void hear_chat(struct company *company, const struct wire_message *message)
{
    struct chat_line *line = &company->chat[company->chat_total++ % CHAT_RECALLED];
    line->time_ms = message->numbers[0];
    memcpy(line->name, message->name, VISITOR_NAME_SIZE);
    snprintf(line->text, sizeof line->text, "%s", message->text);
    text_make_printable(line->text);
}

static void hear_of_watchers(struct company *company, const struct wire_message *message)
{
    company->watchers = (int32_t)message->numbers[0];
}

bool company_hear(struct company *company, const struct wire_message *message)
{
    static void (*const hearers[WIRE_KIND_COUNT])(struct company *, const struct wire_message *) = {
        [WIRE_YOU] = hear_of_self,     [WIRE_HERE] = hear_of_presence,
        [WIRE_GONE] = hear_of_leaving, [WIRE_SAID] = hear_chat,
        [WIRE_NEWS] = hear_chat,       [WIRE_WATCHED] = hear_of_watchers,
    };
    if (hearers[message->kind])
        hearers[message->kind](company, message);
    return hearers[message->kind] != NULL;
}
