# Dealerhub with PostgreSQL. See docs/installing.md.
services:
  dealerhub:
    build: .
    init: true
    restart: unless-stopped
    # Further variables, such as PUBLIC_URL and SMTP_URL.
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://dealerhub@database/dealerhub
      # Outside the URL, the password needs no escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Put a long random password in .env}
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - files:/data
    stop_grace_period: 45s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
      - ./deploy/postgres-init.sql:/docker-entrypoint-initdb.d/dealerhub.sql:ro
    healthcheck:
      # Over TCP, since the socket also answers while the database is being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=dealerhub]
      interval: 5s
      retries: 30

volumes:
  files:
  database:
