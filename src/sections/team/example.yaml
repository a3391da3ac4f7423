type: team
title: { en: Who you will meet, no: Disse møter dere }
