retrace_add_layer(ega)
