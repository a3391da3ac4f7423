type: supplier-facts
groups:
  company:
    icon: building
    title: { en: The company, no: Selskapet }
