retrace_add_layer(lab)
