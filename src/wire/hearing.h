/* Keeps a company up to date from the listener's messages. */
#pragma once

#include "thorp/wire/message.h"

/* Returns whether the message was one that changes a company. */
bool company_hear(struct company *company, const struct wire_message *message);
