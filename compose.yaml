# Untested: see "Docker" in docs/operations.md.
x-shared: &shared
  REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis
  MIZAN_WORKER_TOKEN: ${MIZAN_WORKER_TOKEN:?}

services:
  site:
    build: .
    init: true
    restart: unless-stopped
    environment:
      <<: *shared
      DATABASE_URL: postgres://mizan:${POSTGRES_PASSWORD:?}@postgres/mizan
      MIZAN_PUBLIC_URL: ${MIZAN_PUBLIC_URL:-http://localhost:3000}
      MIZAN_SMTP_URL: ${MIZAN_SMTP_URL:-}
      MIZAN_MAIL_FROM: ${MIZAN_MAIL_FROM:-}
      MIZAN_SLOTS: "0"
    ports: ["127.0.0.1:3000:3000"]
    networks: [default, data, queue]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }

  worker:
    build: .
    init: true
    restart: unless-stopped
    command: [worker, --site, "http://site:3000"]
    environment: *shared
    security_opt: [seccomp=unconfined, apparmor=unconfined, systempaths=unconfined]
    stop_grace_period: 2m
    networks: [queue]
    depends_on: [site]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: mizan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mizan]
      interval: 3s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    networks: [queue]

networks:
  data: { internal: true }
  queue: { internal: true }

volumes:
  database:
