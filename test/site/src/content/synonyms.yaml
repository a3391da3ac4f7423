en:
  penetration testing: pentest, ethical hacking
no:
  penetrasjonstesting: pentest, inntrengingstest
