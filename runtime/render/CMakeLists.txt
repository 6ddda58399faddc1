scurry_part(render SEES world)
