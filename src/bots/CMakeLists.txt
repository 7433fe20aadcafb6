add_layer(bots USES rules SOURCES bot.c cooking.c defence.c hint.c moves.c plan.c shopper.c sight.c
  specials.c solver.c solver_bounds.c)
