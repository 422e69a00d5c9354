find_package(Iconv REQUIRED)

retrace_add_layer(text)
target_link_libraries(retrace_text PRIVATE Iconv::Iconv)
