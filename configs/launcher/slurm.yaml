# A Slurm job array with the site's own defaults: one run and one CPU for each task.
