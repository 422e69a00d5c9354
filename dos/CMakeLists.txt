retrace_add_layer(dos retrace::xxhash ZLIB::ZLIB)
