add_suite(moves USES bots)
add_suite(shop USES rules)
