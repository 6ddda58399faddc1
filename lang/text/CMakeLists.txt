find_package(ICU REQUIRED COMPONENTS uc)
scurry_part(text USES ICU::uc)
