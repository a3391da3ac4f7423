type: tags
title: { en: Standards, no: Standarder }
layout: half
items: [ISO 27001, NIS2, NIST CSF]
