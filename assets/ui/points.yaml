# The caption of the small map beside a close-up of many points.
whole: {en: whole map, zh: 全图}
