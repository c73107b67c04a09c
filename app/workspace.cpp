// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/workspace.h"

#include "moc_workspace.cpp"
