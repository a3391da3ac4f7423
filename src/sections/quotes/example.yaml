type: quotes
title: { en: In our clients' words, no: Dette sier kundene }
count: 1
