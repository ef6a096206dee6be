name: sevenhaven

services:
  bot:
    build: .
    env_file: .env
    environment:
      # Without one it would open a playground that nothing can reach.
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
    volumes:
      - data:/data
    init: true
    cap_drop: [ALL]
    restart: unless-stopped
    # Presses under way get 20 s to finish.
    stop_grace_period: 60s
    logging:
      driver: json-file
      options: { max-size: 20m, max-file: "5" }

volumes:
  data:
