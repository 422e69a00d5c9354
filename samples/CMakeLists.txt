add_subdirectory(article)
