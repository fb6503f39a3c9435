# A school's server. docs/hosting.md has the steps, and the settings that go in the file .env beside this one.
name: gofish

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # unlike the default, it does not grow for ever

x-gofish: &gofish
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    database:
      condition: service_healthy

x-environment: &environment
  GOFISH_DATABASE_URL: postgresql://gofish@/gofish?host=/run/postgresql
  TZ: ${TZ:-UTC}

services:
  caddy:
    <<: *service
    image: caddy:2.11
    environment:
      GOFISH_HOST: ${GOFISH_HOST:?write GOFISH_HOST=gofish.school.example, with your own name, in the file .env}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - ./certificate:/certificate:ro,z
      - caddy:/data
    depends_on:
      app:
        condition: service_healthy

  app:
    <<: *gofish
    command: gofish serve --no-browser --host 0.0.0.0 --port 8000 --proxies 1 --workers ${GOFISH_WORKERS:-1}
    environment:
      <<: *environment
      GOFISH_PUBLIC_URL: https://${GOFISH_HOST:-}
      GOFISH_FREE_PLAY: ${GOFISH_FREE_PLAY:-1}
      GOFISH_ONLINE_PICTURES: ${GOFISH_ONLINE_PICTURES:-1}
      GOFISH_ONLINE_CONTACT: ${GOFISH_ONLINE_CONTACT:-}
      GOFISH_OIDC_ISSUER: ${GOFISH_OIDC_ISSUER:-}
      GOFISH_OIDC_CLIENT_ID: ${GOFISH_OIDC_CLIENT_ID:-}
      GOFISH_OIDC_CLIENT_SECRET: ${GOFISH_OIDC_CLIENT_SECRET:-}
      GOFISH_OIDC_DOMAIN: ${GOFISH_OIDC_DOMAIN:-}
    volumes:
      - data:/var/lib/gofish
      - socket:/run/postgresql

  backup:
    <<: *gofish
    command: [sh, -c, "while true; do nightly-backup /backups; sleep 600; done"]
    environment: *environment
    network_mode: none
    volumes:
      - backups:/backups
      - socket:/run/postgresql
    healthcheck:
      test: find /backups -name 'nightly-*.zip' -mmin -1560 | grep -q . # 26 hours
      interval: 1m
      start_period: 1h

  # It has no network, and so needs no password: only a container that is given its socket can reach it.
  database:
    <<: *service
    image: postgres:17-trixie
    command: postgres -c log_error_verbosity=terse # keeps the values of a refused row out of the log
    environment:
      POSTGRES_USER: gofish
      POSTGRES_HOST_AUTH_METHOD: trust
    network_mode: none
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    healthcheck:
      # While the image makes a new database, the socket already answers, but loopback does not.
      test: pg_isready --host 127.0.0.1 --username gofish
      interval: 5s
      start_period: 5m

volumes:
  backups:
  caddy:
  data:
  database:
  socket:
