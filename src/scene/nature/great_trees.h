/* Painting the trees that have outgrown the common sort. */
#pragma once

#include "stage.h"

void great_tree_paint(const struct stage *stage, const struct tree *tree);
