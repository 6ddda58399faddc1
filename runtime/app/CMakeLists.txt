find_package(CLI11 REQUIRED)
scurry_part(app SEES game platform USES CLI11::CLI11)
