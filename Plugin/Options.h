// The plugin's command line.

#ifndef RECOMBINE_PLUGIN_OPTIONS_H
#define RECOMBINE_PLUGIN_OPTIONS_H

#include "Core/Referee.h"

namespace recombine {

/// Valid once the host has parsed its command line.
const Settings &settings();

} // namespace recombine

#endif // RECOMBINE_PLUGIN_OPTIONS_H
