scurry_part(compiler SEES syntax vm)
