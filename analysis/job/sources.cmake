target_sources(analysis PRIVATE
    job/endings.cpp
    job/jobdiagnosis.cpp
    job/jobjson.cpp
    job/ranks.cpp
    job/statements.cpp
    job/trails.cpp
)
