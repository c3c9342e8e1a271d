// The release. The build and the package read it from this line.
#pragma once

#define WB_VERSION "1.0.0"
