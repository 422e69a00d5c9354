retrace_add_layer(ega retrace_pit)
