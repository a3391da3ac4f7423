type: newsletter
tone: dark
