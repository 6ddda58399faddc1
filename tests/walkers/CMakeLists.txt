scurry_tests(walkers scurry_content)
