find_package(pegtl REQUIRED)
scurry_part(syntax SEES text USES taocpp::pegtl)
