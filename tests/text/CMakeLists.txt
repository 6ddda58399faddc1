scurry_tests(text scurry_content scurry_render)
