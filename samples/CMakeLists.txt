add_subdirectory(article)
add_subdirectory(course)
