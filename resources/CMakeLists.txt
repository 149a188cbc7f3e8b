qt_add_resources(echelon_io data PREFIX / FILES hulls.json examples/vanguard.formation.json)
