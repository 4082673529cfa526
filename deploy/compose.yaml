# A club on the internet, with HTTPS, PostgreSQL and daily backups. docs/hosting.md has the steps.
name: gamenight

x-gamenight: &gamenight
  build:
    context: ..
    dockerfile: deploy/Containerfile
  restart: unless-stopped
  init: true
  volumes: [data:/data]
  environment:
    GAMENIGHT_DB: postgresql://gamenight@database/gamenight
    PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}
    GAMENIGHT_ALERTS: ${GAMENIGHT_ALERTS:-}
    TZ: ${TZ:-UTC}
    # Its port is not published, so only Caddy can say where a request came from.
    FORWARDED_ALLOW_IPS: "*"
  logging: &logging
    driver: json-file
    options: { max-size: 10m, max-file: "5" }

services:
  gamenight:
    <<: *gamenight
    command: serve --no-browser --host 0.0.0.0 --door members --url https://${DOMAIN:?Set DOMAIN in .env}
    depends_on:
      database: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/api/health')"]
      interval: 10s
      start_period: 1m

  backups:
    <<: *gamenight
    # It goes by the latest backup's age, so restarts neither skip one nor rotate the older away.
    entrypoint:
      - sh
      - -c
      - |
        while true; do
          find backups -name '*.db' -mmin -1410 | grep -q . || gamenight backup backups --keep 14
          sleep 3600
        done
    depends_on:
      gamenight: { condition: service_healthy }

  database:
    image: postgres:17
    restart: unless-stopped
    volumes: [database:/var/lib/postgresql/data]
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gamenight]
      interval: 5s
      start_period: 1m
    logging: *logging

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes: [./Caddyfile:/etc/caddy/Caddyfile:ro, certificates:/data]
    environment:
      DOMAIN: ${DOMAIN}
    logging: *logging

volumes:
  data:
  database:
  certificates:
