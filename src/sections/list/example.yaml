type: list
title: { en: How we can help, no: Dette kan vi hjelpe med }
of: services
count: 3
