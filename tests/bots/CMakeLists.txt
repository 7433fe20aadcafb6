add_suite(moves USES bots)
add_suite(buying USES rules)
add_suite(players USES bots store)
add_suite(balance USES balance)
