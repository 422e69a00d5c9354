retrace_add_layer(pit)
