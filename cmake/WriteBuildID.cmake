# Caches do not look inside the plugin, so its hash goes where they do look: on
# the linker's command line, and into the recombine-clang program.
file(SHA1 ${PLUGIN} hash)
file(WRITE ${BUILD}/lib/Recombine.rsp "-Wl,-mllvm=-recombine-build=${hash}\n")
file(WRITE ${BUILD}/generated/BuildID.inc "\"${hash}\"\n")
