# Adds PostgreSQL. To use it, set COMPOSE_FILE and POSTGRES_PASSWORD as .env.example shows.

services:
  bot:
    environment:
      DATABASE_URL: postgresql://sevenhaven@postgres/sevenhaven
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: sevenhaven
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, as the server that sets up a new database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sevenhaven]
      interval: 5s
      start_period: 1m
    restart: unless-stopped
    logging:
      driver: json-file
      options: { max-size: 20m, max-file: "5" }

volumes:
  postgres:
