#pragma once

/* The book's style sheet. It names no font or file that would have to be fetched. */
extern const char book_style[];
